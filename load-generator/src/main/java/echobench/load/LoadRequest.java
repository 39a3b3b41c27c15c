package echobench.load;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks a {@link LoadWorker} for one phase.
 *
 * @param target {@code host:port}; null stops the current phase instead
 * @param arguments for {@link LoadOptions}
 */
public record LoadRequest(@Nullable String target, List<String> arguments) {}
