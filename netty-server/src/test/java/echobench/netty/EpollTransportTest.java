package echobench.netty;

final class EpollTransportTest extends NettyContract {
    EpollTransportTest() {
        super(new EpollTransport());
    }
}
