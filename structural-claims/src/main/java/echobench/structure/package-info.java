/**
 * Exact experiments on which thread does what, run on real sockets against Netty and the hand-written Reactor. Each
 * has a control that must break its claim: a check that cannot fail proves nothing.
 */
@NullMarked
package echobench.structure;

import org.jspecify.annotations.NullMarked;
