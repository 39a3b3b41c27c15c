/** A server as a process: the {@code serve} command for users, and the probed child that the suite measures. */
@NullMarked
package echobench.api.serve;

import org.jspecify.annotations.NullMarked;
