// A shell on a pseudo-terminal, used as a person would use it.
#pragma once

#include <gtest/gtest.h>
#include <sys/types.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace spyglass::test {

class Terminal {
public:
    /// Starts the shell in the C locale, with `home` as its home and its working directory.
    /// `redirection` is what follows the program's name in a command of sh.
    explicit Terminal(const std::filesystem::path& home, std::string_view redirection = "");
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    void type(std::string_view keys);

    /// Waits for text that comes after whatever the last call found. Carriage returns are left out.
    testing::AssertionResult shows(std::string_view text);

    /// What the last shows() passed over on its way.
    [[nodiscard]] const std::string& passedOver() const { return passedOver_; }

    /// Waits for the shell to end.
    int exitStatus();

private:
    bool readSome();

    int master_ = -1;
    pid_t pid_ = 0;
    std::string unseen_;
    std::string passedOver_;
};

}  // namespace spyglass::test
