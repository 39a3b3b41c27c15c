/**
 * Netty on three transports, behind one bootstrap.
 *
 * <pre>
 * netty-boss-N --accept--&gt; netty-worker-N, which runs the pipeline of each of its connections:
 *
 *   [IdleStateHandler] -&gt; [FrameDecoder] -&gt; EchoHandler or WorkHandler -&gt; FlowControl
 *                                                            |    ^
 *                                                      batch v    | done
 *                                                       netty-business-N
 * </pre>
 *
 * <p>On io_uring a flush only queues the write, which reaches the kernel when the loop next turns. So work that is done
 * on such a loop also delays the replies that its other connections finished in the same turn.
 */
@NullMarked
package echobench.netty;

import org.jspecify.annotations.NullMarked;
