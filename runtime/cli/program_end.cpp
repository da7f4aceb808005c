#include "runtime/cli/program_end.h"

#include <array>

#include "vm/lifecycle.h"

namespace spyglass {

int endProgram(Session& session, Outcome outcome) {
    if (!outcome.finished() && outcome.kind != Outcome::Kind::Failed) return outcome.status;

    // A library class is made on first use, so if ProgramEnd was never made it has no work.
    Vm& vm = session.vm();
    const Class* programEnd = nullptr;
    vm.classes.forEach([&](Class& each) {
        if (each.libraryEntry && each.name == LibraryName("ProgramEnd"))
            programEnd = &each.instanceSide();
    });
    if (programEnd == nullptr) return outcome.status;

    const Outcome ending = session.runMain(makeProcess(
        vm, "ending", Priority::Highest, outcome.finished() ? LibraryName("finish") : "abandon",
        std::array{programEnd->object}));
    if (outcome.status != 0) return outcome.status;
    if (!ending.finished()) return ending.status;
    return session.answer() == Value::boolean(true) ? 0 : kExitFailure;
}

}  // namespace spyglass
