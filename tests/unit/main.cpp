#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
    // Every run tries the same cases, unless RC_PARAMS asks RapidCheck for others.
    setenv("RC_PARAMS", "seed=1", /*replace=*/0);
    testing::InitGoogleMock(&argc, argv);
    return RUN_ALL_TESTS();
}
