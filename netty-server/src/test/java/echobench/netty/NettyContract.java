package echobench.netty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echobench.api.EchoServerContract;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.time.Duration;
import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;

/** The contract, and no buffer left behind. The pom selects the unpooled allocator, whose count of bytes is exact. */
abstract class NettyContract extends EchoServerContract {
    NettyContract(Transport transport) {
        super(transport);
    }

    @AfterEach
    @AfterProperty
    void everyBufferHasBeenReleased() {
        var metric = ((UnpooledByteBufAllocator) ByteBufAllocator.DEFAULT).metric();
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .untilAsserted(() -> assertThat(metric.usedDirectMemory() + metric.usedHeapMemory())
                        .as("bytes in buffers that were never released")
                        .isZero());
    }
}
