/** A run on disk. The report reads nothing else, so it can always be rebuilt. */
@NullMarked
package echobench.suite.stored;

import org.jspecify.annotations.NullMarked;
