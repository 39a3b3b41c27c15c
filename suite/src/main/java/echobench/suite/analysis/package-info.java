/** Turns a stored run into figures, rankings and sentences. */
@NullMarked
package echobench.suite.analysis;

import org.jspecify.annotations.NullMarked;
