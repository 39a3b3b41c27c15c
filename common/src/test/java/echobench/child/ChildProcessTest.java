package echobench.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChildProcessTest {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    record Word(String text) {}

    static final class Parrot {
        private Parrot() {}

        public static void main(String[] arguments) throws InterruptedException {
            ParentLink parent = new ParentLink();
            System.out.println("a stray line");
            parent.listen(Word.class, word -> {
                if (word.text().equals("die")) {
                    throw new IllegalStateException("told to die");
                }
                parent.send(word);
            });
            Thread.currentThread().join();
        }
    }

    @Test
    void messagesPassBothWaysAndAllElseGoesToTheLog() throws Exception {
        try (ChildProcess child = start("-Xlog:gc")) {
            child.send(new Word("zażółć\n"));
            assertThat(child.receive(Word.class, PATIENCE)).isEqualTo(new Word("zażółć\n"));
        }
        assertThat(folder.resolve("log")).content().contains("a stray line", "[gc]");
    }

    @Test
    void aChildThatDiesIsReportedWithItsLastWords() throws Exception {
        try (ChildProcess child = start()) {
            child.send(new Word("die"));
            assertThatThrownBy(() -> child.receive(Word.class, PATIENCE))
                    .isInstanceOf(ChildFailure.class)
                    .hasMessageContainingAll("the parrot exited with code 1", "told to die");
        }
    }

    @Test
    void aSilentChildIsReportedAndEndedOnClose() throws Exception {
        long pid;
        try (ChildProcess child = start()) {
            pid = child.pid();
            assertThatThrownBy(() -> child.receive(Word.class, Duration.ofSeconds(1)))
                    .hasMessage("the parrot did not answer for 1 s");
        }
        assertThat(ProcessHandle.of(pid)).isEmpty();
    }

    private ChildProcess start(String... jvmArguments) throws IOException {
        return ChildProcess.start(
                "the parrot",
                new JavaCommand(List.of(), List.of(jvmArguments), Parrot.class, List.of()),
                folder.resolve("log"));
    }
}
