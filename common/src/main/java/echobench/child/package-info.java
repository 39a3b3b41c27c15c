/** Both ends of the link between a parent process and its child: JSON lines over the child's standard streams. */
@NullMarked
package echobench.child;

import org.jspecify.annotations.NullMarked;
