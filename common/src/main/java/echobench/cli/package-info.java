/** The conventions of every command line: units, exit codes and one-line errors. */
@NullMarked
package echobench.cli;

import org.jspecify.annotations.NullMarked;
