package echobench.linux;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file of {@code /proc} whose lines each start with a label, such as {@code status}, {@code limits} or {@code stat}. */
public record ProcFile(List<String> lines) {
    public static ProcFile read(Path file) {
        try {
            return new ProcFile(Files.readAllLines(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The words after a label. */
    public List<String> words(String label) {
        for (String line : lines) {
            if (line.startsWith(label + ":") || line.startsWith(label + " ")) {
                return List.of(line.substring(label.length() + 1).strip().split("\\s+"));
            }
        }
        throw new IllegalArgumentException("no line starts with " + label);
    }

    /** The first word after a label, with "unlimited" as the largest long. */
    public long number(String label) {
        String word = words(label).getFirst();
        return word.equals("unlimited") ? Long.MAX_VALUE : Long.parseLong(word);
    }
}
