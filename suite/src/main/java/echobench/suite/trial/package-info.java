/** Runs one trial: a server and a generator as child processes, taken through the phases of a plan. */
@NullMarked
package echobench.suite.trial;

import org.jspecify.annotations.NullMarked;
