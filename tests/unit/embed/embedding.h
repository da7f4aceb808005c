#pragma once

#include <gmock/gmock.h>
#include <spyglass.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace spyglass::test {

using Kind = Error::Kind;
using Strings = std::vector<std::string>;
using testing::ElementsAre;
using testing::HasSubstr;

inline Error errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error;
    }
    throw std::logic_error("there was no Error");
}

/// Does something when it is destroyed.
class Finally {
public:
    explicit Finally(std::function<void()> action) : action_(std::move(action)) {}
    Finally(const Finally&) = delete;
    Finally& operator=(const Finally&) = delete;
    ~Finally() { action_(); }

private:
    std::function<void()> action_;
};

/// Each test runs twice, the second time under collector stress.
class Embedding : public testing::TestWithParam<bool> {
public:
    Embedding() {
        machine.define("Host", "log:", [this](const std::string& text) { log.push_back(text); });
        machine.define("Host", "guard:do:", [this](const std::string& name, const Handle& block) {
            const Finally guard([&] { log.push_back("~" + name); });
            return block.call();
        });
    }

    std::string print(std::string_view code) {
        return machine.evaluate(code).send("printString").as<std::string>();
    }

    Error errorIn(std::string_view code) {
        return errorOf([&] { machine.evaluate(code, "test.st"); });
    }

    Strings log;
    Machine machine{{.maxFibers = 200, .gcStress = GetParam(), .arguments = {"one", "two"}}};
};

#define SPYGLASS_EMBEDDING_SUITE(Name)                \
    using Name = Embedding;                           \
    INSTANTIATE_TEST_SUITE_P(, Name, testing::Bool(), \
                             [](const auto& run) { return run.param ? "stress" : "plain"; })

}  // namespace spyglass::test
