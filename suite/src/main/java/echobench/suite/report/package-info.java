/** Lays the analysis of a stored run out as a web page, Markdown, CSV and text for the terminal. */
@NullMarked
package echobench.suite.report;

import org.jspecify.annotations.NullMarked;
