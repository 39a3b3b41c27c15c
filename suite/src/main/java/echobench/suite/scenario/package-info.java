/** Scenario files: what to measure, in the names of the command line's options. */
@NullMarked
package echobench.suite.scenario;

import org.jspecify.annotations.NullMarked;
