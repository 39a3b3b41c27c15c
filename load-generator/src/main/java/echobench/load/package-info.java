/** The load generator's options, results and two entry points: the {@code load} command and the suite's child. */
@NullMarked
package echobench.load;

import org.jspecify.annotations.NullMarked;
