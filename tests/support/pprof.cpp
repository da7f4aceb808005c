#include "tests/support/pprof.h"

#include "tests/support/files.h"

namespace spyglass::test {

Outcome runPprof(std::string_view profile, const std::vector<std::string>& options) {
    const TemporaryDirectory home;
    std::vector<std::string> command{"go", "tool", "pprof"};
    command.insert(command.end(), options.begin(), options.end());
    command.push_back(home.write("profile.pb.gz", profile));
    return run(command, {.environment = {"HOME=" + home.path().string()}});
}

}  // namespace spyglass::test
