// libFuzzer's two entries. It leaves alone any argument that starts with two dashes, so
// `--script` can name the target.

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <map>
#include <span>

#include "tests/fuzz/targets.h"

namespace spyglass::fuzz {
namespace {

using Target = void (*)(std::string_view);

Target& chosenTarget() {
    static Target target = nullptr;
    return target;
}

void chooseTarget(std::span<char*> words) {
    const std::map<std::string_view, Target> targets{
        {"--script", script},     {"--tonel", tonel},           {"--chunks", chunks},
        {"--compiler", compiler}, {"--attach", attachProtocol}, {"--model", modelFile},
        {"--series", series},     {"--profile", profile},       {"--formats", formats},
        {"--web", web},           {"--tools", tools},           {"--editor", editor},
        {"--adapter", adapter}};
    for (const std::string_view word : words) {
        if (targets.contains(word)) chosenTarget() = targets.at(word);
    }
    if (chosenTarget() != nullptr) return;
    fmt::print(stderr, "fuzz: name a target, such as --script\n");
    std::exit(2);
}

}  // namespace
}  // namespace spyglass::fuzz

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    spyglass::fuzz::chooseTarget({*words, static_cast<std::size_t>(*count)});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    spyglass::fuzz::chosenTarget()({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
