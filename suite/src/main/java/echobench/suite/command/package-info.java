/** The {@code echobench} command and its subcommands. */
@NullMarked
package echobench.suite.command;

import org.jspecify.annotations.NullMarked;
