package echobench.suite.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Writes commands that a POSIX shell splits back into the same words. */
final class Shell {
    private static final Pattern BARE = Pattern.compile("[\\w@%+:,./-][\\w@%+=:,./-]*");

    private Shell() {}

    static String echobench(List<String> words) {
        return "scripts/echobench"
                + words.stream().map(word -> " " + quote(word)).collect(joining());
    }

    private static String quote(String word) {
        return BARE.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
