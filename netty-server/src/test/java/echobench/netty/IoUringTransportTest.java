package echobench.netty;

final class IoUringTransportTest extends NettyContract {
    IoUringTransportTest() {
        super(new IoUringTransport());
    }

    @Override
    public boolean choosesItsSocketFamily() {
        return false;
    }
}
