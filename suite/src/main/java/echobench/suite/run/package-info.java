/** Carries out a plan, and stores each result as it comes. */
@NullMarked
package echobench.suite.run;

import org.jspecify.annotations.NullMarked;
