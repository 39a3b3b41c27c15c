/** Turns scenarios into the exact list of trials to run. Every choice is made and checked here, before anything runs. */
@NullMarked
package echobench.suite.plan;

import org.jspecify.annotations.NullMarked;
