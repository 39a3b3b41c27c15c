/**
 * The load generator, with two entry points: the {@code load} command and the suite's child.
 *
 * <pre>
 * caller's thread   Generator: prepares a phase, watches the clock, then merges and judges (Assessment)
 * load-0 .. load-N  one Engine each, which owns every N-th connection and shares only a stop flag
 *                     Greeter, then Traffic (OpenLoop or ClosedLoop)   what to send, and when
 *                     Wire                                             sockets, Payload, verification
 *                     Recorder                                         what became of each message
 * </pre>
 *
 * Within a phase, times are nanoseconds from the opening of the window, so the warm-up has negative ones. No message is
 * ever queued: its bytes and its intended time are functions of its connection and its number.
 */
@NullMarked
package echobench.load;

import org.jspecify.annotations.NullMarked;
