package echobench.suite.host;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.WRITE;

import echobench.cli.Refusal;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** The right to measure on this host. The kernel takes it back however its holder ends, so it is never stale. */
public final class HostLock implements AutoCloseable {
    private final FileChannel file;

    private HostLock(FileChannel file) {
        this.file = file;
    }

    public static HostLock acquire() throws IOException {
        Path path = Path.of(System.getProperty("java.io.tmpdir"), "echobench.lock");
        try {
            // Every user of the host must be able to lock it. Nothing is ever written to it.
            Files.setPosixFilePermissions(Files.createFile(path), PosixFilePermissions.fromString("rw-rw-rw-"));
        } catch (FileAlreadyExistsException _) {
            // Left by an earlier run, and as good as a new one.
        }
        FileChannel file = FileChannel.open(path, WRITE, NOFOLLOW_LINKS);
        if (file.tryLock() == null) {
            file.close();
            throw Refusal.couldNotRun("another echobench run is measuring on this host, and two at once would spoil"
                    + " both; wait for it to end (it holds " + path + ")");
        }
        return new HostLock(file);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
