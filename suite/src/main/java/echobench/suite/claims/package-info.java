/** Decides the claims that take load to test. Their experiments are scenarios; the verdicts come from stored trials. */
@NullMarked
package echobench.suite.claims;

import org.jspecify.annotations.NullMarked;
