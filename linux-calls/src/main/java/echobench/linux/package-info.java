/** Bare Linux system calls for x86-64 and AArch64, through the foreign-function API. No loop and no policy lives here. */
@NullMarked
package echobench.linux;

import org.jspecify.annotations.NullMarked;
