/**
 * A blocking thread per connection, on platform threads or on virtual ones.
 *
 * <pre>
 * bio-acceptor --accept--+--&gt; bio-connection-0   read, work, write, read, ...
 *                        +--&gt; bio-connection-1   read, work, write, read, ...
 *                        +--&gt; ...
 * bio-idle-watch (only with an idle timeout) closes the connections that have been silent too long
 * </pre>
 *
 * <p>Order and back-pressure come free: a thread that is working or writing is not reading.
 */
@NullMarked
package echobench.bio;

import org.jspecify.annotations.NullMarked;
