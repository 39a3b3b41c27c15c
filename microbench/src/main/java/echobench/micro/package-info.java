/** JMH benchmarks that explain the load results, and the child process that runs them. */
@NullMarked
package echobench.micro;

import org.jspecify.annotations.NullMarked;
