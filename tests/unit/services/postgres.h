#pragma once

#include <string>

#include "tests/support/files.h"

namespace spyglass::test {

/// A PostgreSQL of the test's own, which is stopped at the end of the scope.
class Postgres {
public:
    /// Throws std::runtime_error if it cannot be started.
    Postgres();
    Postgres(const Postgres&) = delete;
    Postgres& operator=(const Postgres&) = delete;
    ~Postgres();

    [[nodiscard]] const std::string& url() const { return url_; }
    void restart() const;

private:
    TemporaryDirectory folder_;
    std::string url_;
};

}  // namespace spyglass::test
