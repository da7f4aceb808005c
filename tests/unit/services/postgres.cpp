#include "tests/unit/services/postgres.h"

#include <stdexcept>

#include "tests/support/spyglass.h"

namespace spyglass::test {
namespace {

Outcome control(const char* command, const TemporaryDirectory& folder) {
    return run({sourceRoot() / "scripts/lib/postgres", command, folder.path()});
}

std::string outputOf(const Outcome& outcome) {
    if (outcome.status != 0) throw std::runtime_error("PostgreSQL: " + outcome.err);
    return outcome.out;
}

}  // namespace

Postgres::Postgres() : url_(linesOf(outputOf(control("start", folder_))).at(0)) {}

Postgres::~Postgres() {
    control("stop", folder_);
}

void Postgres::restart() const {
    outputOf(control("restart", folder_));
}

}  // namespace spyglass::test
