/**
 * What every echo server shares: an interface, options, frame rules and simulated work. Buffering, reading and flushing
 * stay in each server, since they are what is compared.
 */
@NullMarked
package echobench.api;

import org.jspecify.annotations.NullMarked;
