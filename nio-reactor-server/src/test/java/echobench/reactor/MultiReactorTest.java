package echobench.reactor;

import echobench.api.EchoServerContract;

class MultiReactorTest extends EchoServerContract {
    MultiReactorTest() {
        super(new MultiReactorProvider());
    }
}
