package echobench.netty;

final class NioTransportTest extends NettyContract {
    NioTransportTest() {
        super(new NioTransport());
    }
}
