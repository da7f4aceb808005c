// The memory of compiled code: refused by the system, never writable, and freed.

#include <gmock/gmock.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <future>

#include "runtime/session/session.h"
#include "tests/support/spyglass.h"
#include "vm/vm.h"

namespace spyglass::test {
namespace {

/// As systemd's MemoryDenyWriteExecute does, for this thread and the programs that it starts.
bool refuseExecutableMemory() {
    constexpr std::uint32_t kProtection =
        offsetof(seccomp_data, args) + (2 * sizeof(std::uint64_t));
    std::array<sock_filter, 6> steps{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                      {BPF_JMP | BPF_JEQ | BPF_K, 0, 3, SYS_mprotect},
                                      {BPF_LD | BPF_W | BPF_ABS, 0, 0, kProtection},
                                      {BPF_JMP | BPF_JSET | BPF_K, 0, 1, PROT_EXEC},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EPERM},
                                      {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog filter{steps.size(), steps.data()};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

TEST(MachineCode, GivesWayToTheInterpreterWhereItIsRefused) {
    const TemporaryDirectory folder;
    const std::string script = folder.write(
        "script.st", "((1 to: 90000) inject: 0 into: [:sum :each | sum + each]) printNl");
    const Outcome outcome = std::async(std::launch::async, [&] {
                                EXPECT_TRUE(refuseExecutableMemory());
                                return runSpyglass({"disasm", "--jit", script});
                            }).get();
    EXPECT_EQ(outcome.out, "4050045000\nNothing was compiled.\n") << outcome;
}

TEST(MachineCode, IsNeverWritable) {
    const Outcome outcome = runSpyglass(
        {"eval", "--jit", "eager",
         "(MessageTally profile: [Maps := '/proc/self/maps' asFileReference contents]). Maps"});
    EXPECT_THAT(outcome.out, testing::HasSubstr("r-xp 00000000 00:00 0 \n"));
    EXPECT_THAT(outcome.out, testing::Not(testing::HasSubstr("rwx")));
}

TEST(MachineCode, IsFreedWithItsMethod) {
    Session session({.jit = {JitOptions::Mode::Eager}});
    const auto bytesAfter = [&](const char* code) {
        EXPECT_TRUE(session.evaluate(decodeSource("test", code)).finished());
        return session.vm().compiled.byteSize();
    };
    const char* const replace =
        "1 to: 1000 do: [:each | Kiln compile: 'fire: n ^n + ', each printString. Kiln new "
        "perform: #fire: with: 1]";
    const char* const collect = "3 timesRepeat: [Smalltalk garbageCollect]";
    bytesAfter("Object subclass: Kiln []");
    bytesAfter(replace);
    const std::size_t settled = bytesAfter(collect);
    std::size_t compilations = 0;
    session.vm().jit.onFinished = [&](const jit::Compilation& /*each*/) { compilations += 1; };
    bytesAfter(replace);
    EXPECT_LT(bytesAfter(collect), settled + (100 * 4096));
    EXPECT_GE(compilations, 1000);
}

}  // namespace
}  // namespace spyglass::test
