/** The machine under the benchmark: its CPUs, its limits, and the right to use it alone. */
@NullMarked
package echobench.suite.host;

import org.jspecify.annotations.NullMarked;
