#include "vm/jit/x64/machine.h"

#include "vm/jit/graph/routines.h"
#include "vm/jit/x64/assembler.h"
#include "vm/jit/x64/registers.h"

namespace spyglass::jit {
namespace {

using namespace x86::regs;  // NOLINT(google-build-using-namespace): registers go by their names.
using Why = Departure::Kind;

std::int32_t distanceBetween(const void* from, const void* to) {
    return static_cast<std::int32_t>(addressOf(to) - addressOf(from));
}

/// With the six that are pushed and the return address, it keeps the stack aligned for calls.
constexpr std::int32_t kNativeFrameBytes = Machine::kArgumentWords * kWord;
static_assert(Machine::kArgumentWords % 2 == 1);

class TrampolineWriter : public Assembler {
public:
    explicit TrampolineWriter(Machine& machine) : machine_(machine) {
        leave_ = here();
        mov(rcx, addressOf(&machine.departure));
        mov(x86::qword_ptr(rcx, offsetof(Departure, fp)), rbp);
        mov(x86::qword_ptr(rcx, offsetof(Departure, word)), rax);
        mov(x86::dword_ptr(rcx, offsetof(Departure, kind)), edx);
        forgetPosition();
        add(rsp, kNativeFrameBytes);
        for (const x86::Gp& each : {r15, r14, r13, r12, rbp, rbx}) {
            pop(each);
        }
        // The calls that are still open would have a `ret` mispredicted.
        pop(rcx);
        jmp(rcx);
    }

    Label enterFromC() {
        const Label start = here();
        for (const x86::Gp& each : {rbx, rbp, r12, r13, r14, r15}) {
            push(each);
        }
        sub(rsp, kNativeFrameBytes);
        mov(rbx, rdi);
        mov(rbp, rsi);
        mov(rax, rcx);
        jmp(rdx);
        return start;
    }

    Label leaveFor(Why why) {
        const Label start = here();
        mov(edx, static_cast<std::uint32_t>(why));
        jmp(leave_);
        return start;
    }

    Label leaveToExit() {
        const Label start = here();
        mov(rcx, addressOf(machine_.departure.registers.data()));
        for (const std::int8_t each : kTaggedRegisters) {
            mov(x86::qword_ptr(rcx, each * kWord), x86::gpq(static_cast<std::uint8_t>(each)));
        }
        for (const std::int8_t each : kRawRegisters) {
            movsd(x86::qword_ptr(rcx, each * kWord),
                  x86::xmm(static_cast<std::uint8_t>(each - kFirstRaw)));
        }
        leaveFor(Why::Exit);
        return start;
    }

    /// A primitive that simply answers needs no interpreter.
    Label callUncompiled(const Label& toEnter, const Label& toReturn) {
        const Label unfinished = leaveFor(Why::Primitive);
        const Label start = here();
        pop(rcx);
        mov(rax, x86::qword_ptr(rax, machine_.codeFields.entry));
        cmp(x86::byte_ptr(rax), static_cast<unsigned>(Opcode::Primitive));
        jne(toEnter);
        forgetPosition();
        lea(rdi, x86::ptr(rbx, machine_.fields.vm));
        mov(rsi, rbp);
        mov(rax, addressOf(runPrimitive));
        call(rax);
        lea(ecx, x86::ptr(rax, -static_cast<std::int32_t>(Value::unbound().bits())));
        test(cl, Value::kTagMask);
        jz(unfinished);
        cmp(rbp, stackLimit());
        ja(unfinished);
        returnToCaller(toReturn);
        return start;
    }

    Label callKeeping(bool keepsRaw) {
        const Label failed = here();
        pop(rcx);
        leaveFor(Why::NoMemory);

        const Label start = here();
        const std::array kept{rsi, rdi, r8, r9, r10, r11};
        const std::span raws = std::span(kRawRegisters).first(keepsRaw ? kRawRegisters.size() : 0);
        const auto placeOf = [](std::int8_t raw) {
            return x86::qword_ptr(rsp, (raw - kRawRegisters[0]) * kWord);
        };
        for (const x86::Gp& each : kept) {
            push(each);
        }
        sub(rsp, (raws.size() + 1) * kWord);
        for (const std::int8_t each : raws) {
            movsd(placeOf(each), x86::xmm(static_cast<std::uint8_t>(each - kFirstRaw)));
        }
        lea(rdi, x86::ptr(rbx, machine_.fields.vm));
        mov(rsi, rcx);
        call(rax);
        for (const std::int8_t each : raws) {
            movsd(x86::xmm(static_cast<std::uint8_t>(each - kFirstRaw)), placeOf(each));
        }
        add(rsp, (raws.size() + 1) * kWord);
        std::for_each(kept.rbegin(), kept.rend(), [&](const x86::Gp& each) { pop(each); });
        test(rax, rax);
        jz(failed);
        ret();
        return start;
    }

private:
    void forgetPosition() { mov(x86::dword_ptr(rbx, machine_.fields.position), 0); }

    Machine& machine_;
    Label leave_;
};

}  // namespace

std::unique_ptr<Machine> Machine::make(VmCore& core, const Vm& vm, const Code& anyCode) {
    if (!__builtin_cpu_supports("sse4.1")) return nullptr;
    auto machine = std::make_unique<Machine>();
    const auto offsetOf = [&](const void* field) {
        return distanceBetween(core.attention.limitAddress(), field);
    };
    const Heap::FastPaths heap = core.heap.fastPaths();
    assert(offsetOf(&core.attention) == 0);
    machine->attention_ = &core.attention;
    machine->fields = {offsetOf(&vm),
                       offsetOf(core.attention.positionAddress()),
                       offsetOf(heap.top),
                       offsetOf(heap.limit),
                       offsetOf(heap.barrierStart),
                       offsetOf(heap.barrierBytes),
                       offsetOf(heap.marker),
                       offsetOf(&core.lastHomeToken)};
    machine->codeFields = {
        distanceBetween(&anyCode, static_cast<const void*>(&anyCode.entry)),
        distanceBetween(&anyCode, static_cast<const void*>(&anyCode.machineEntry)),
        distanceBetween(&anyCode, &anyCode.argumentCount)};

    TrampolineWriter writer(*machine);
    const Label enter = writer.enterFromC();
    const Label toEnter = writer.leaveFor(Why::Enter);
    const Label toReturn = writer.leaveFor(Why::Return);
    const Label stressed = writer.leaveFor(Why::Stressed);
    const Label toPoll = writer.leaveFor(Why::Poll);
    const Label noMethod = writer.leaveFor(Why::NoMethod);
    const Label toExit = writer.leaveToExit();
    const Label call = writer.callUncompiled(toEnter, toReturn);
    const std::array keeping{writer.callKeeping(false), writer.callKeeping(true)};
    machine->code_ = MachineCode::map(writer.bytes());
    if (machine->code_ == nullptr) return nullptr;

    const auto at = [&](const Label& label) -> const void* {
        return &machine->code_->bytes()[writer.offsetOf(label)];
    };
    machine->enter_ = std::bit_cast<decltype(enter_)>(at(enter));
    machine->trampolines = {
        at(call),   at(toEnter), at(toReturn), at(stressed),
        at(toPoll), at(toExit),  at(noMethod), {at(keeping[0]), at(keeping[1])}};
    return machine;
}

}  // namespace spyglass::jit
