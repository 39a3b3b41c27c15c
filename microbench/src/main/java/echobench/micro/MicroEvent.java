package echobench.micro;

import org.jspecify.annotations.Nullable;

/** A message to the parent: a result, or last of all {@code done}, which tells the end of the stream from a crash. */
public record MicroEvent(@Nullable MicroResult result, boolean done) {}
