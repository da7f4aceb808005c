#include "vm/jit/jit.h"

#include <algorithm>
#include <limits>

#include "vm/core/unfolding.h"
#include "vm/jit/compilation.h"
#include "vm/jit/perf_map.h"

namespace spyglass {
namespace {

using Mode = JitOptions::Mode;
using State = CompiledCode::State;

constexpr std::uint32_t kHotCalls = 1'500;
constexpr std::uint32_t kHotTurns = 8'000;
constexpr std::uint32_t kTurnsAstray = 300;  ///< Before another loop of hot code gets a version.
constexpr std::uint32_t kPause = 200;        ///< Between two looks at code that must wait.
constexpr std::uint32_t kNever = std::numeric_limits<std::uint32_t>::max();

// After so many exits it is compiled again, and after so many it is not worth waiting for that.
constexpr std::uint32_t kExitsToRecompile = 20;
constexpr std::uint32_t kExitsToRetire = 200;

// After so many versions it bets on less, and after so many it stays with the interpreter.
constexpr std::uint8_t kBoldVersions = 6;
constexpr std::uint8_t kMostVersions = 16;

constexpr std::size_t kInliningBudget = 1'000;
constexpr std::size_t kMostWaiting = 64;

void postpone(Heat& heat, std::uint32_t count) {
    heat.limit = heat.count + std::min(count, kNever - heat.count);
}

/// Its next call but one compiles it.
void want(Code& code) {
    if (std::exchange(code.isWanted, true) || code.calls.limit == 0) return;
    code.calls.limit = std::min(code.calls.limit, code.calls.count + 2);
}

}  // namespace

Jit::Jit(VmCore& core, const Vm& vm) : core_(core), vm_(vm) {
    core.compiled.onInvalidation = [this](const CompiledCode& each, Cause cause) {
        noteInvalidation(each, cause);
    };
}

Jit::~Jit() = default;

void Jit::configure(const JitOptions& options) {
    options_ = options;
    if (options.writesPerfMap) jit::openPerfMap();
    if (core_.clock.isVirtual())
        options_.mode = Mode::Off;  // It counts the interpreter's instructions.
}

bool Jit::mayCompile(const Code& code) const {
    return options_.mode != Mode::Off && code.failedVersions < kMostVersions &&
           !code.method.mayHaveForeignSelf;
}

CompiledCode* Jit::noteCall(Code& code) noexcept {
    Heat& calls = code.calls;
    if (CompiledCode* compiled = code.versionAt(0)) {
        calls.count -= 1;  // It must stay in step with the counts of the code's sends.
        return compiled;
    }
    if (!mayCompile(code) || code.entry->op == Opcode::Primitive) {
        calls.limit = kNever;
    } else if (calls.count < kHotCalls && !code.isWanted && !isEager()) {
        calls.limit = kHotCalls;
    } else {
        postpone(calls, kPause);
        request(code, 0);
        // Only its maker can inline a block and do without the closure.
        if (code.isBlock()) want(*code.maker);
    }
    return code.versionAt(0);
}

CompiledCode* Jit::noteTurn(Code& code, std::size_t index) noexcept {
    Heat& turns = code.turns;
    if (CompiledCode* compiled = code.versionAt(index)) return compiled;
    const bool hasAnother = turns.limit == 0 && !code.versions.empty();
    if (!mayCompile(code)) {
        if (!hasAnother) turns.limit = kNever;
    } else if (turns.count < kHotTurns && !isEager()) {
        turns.limit = kHotTurns;
    } else if (!hasAnother || ++code.turnsAstray >= kTurnsAstray || isEager()) {
        code.turnsAstray = 0;
        if (!hasAnother) postpone(turns, kPause);
        const auto isOnItsWay = [](const CompiledCode* each) {
            return each->state == State::Compiling && each->entryIndex != 0;
        };
        if (std::ranges::none_of(code.versions, isOnItsWay)) request(code, index);
        want(code);
    }
    return code.versionAt(index);
}

void Jit::noteExit(CompiledCode& compiled, const Code& where, std::size_t index,
                   Cause cause) noexcept {
    if (cause == Cause::Unwinding || cause == Cause::Stress || compiled.invalidation) return;
    Code& code = compiled.code;
    const auto known = std::ranges::find_if(code.lostBets, [&](const LostBet& each) {
        return each.code == &where && each.index == index && each.cause == cause;
    });
    if (known != code.lostBets.end()) {
        known->isFinal |= compiled.generation > known->generation;
    } else {
        // The interpreter is about to see what has come, and the next version can bet on that too.
        const bool mayLearn = cause == Cause::Class || cause == Cause::Unreached;
        try {
            code.lostBets.push_back(
                {&where, static_cast<std::uint32_t>(index), cause, code.failedVersions, !mayLearn});
        } catch (const std::bad_alloc&) {
            code.failedVersions = kMostVersions;
        }
    }
    if (compiled.state != State::Installed) return;
    compiled.exitCount += 1;
    if (compiled.exitCount == (isEager() ? 1 : kExitsToRecompile)) {
        code.failedVersions = std::min<std::uint8_t>(code.failedVersions + 1, kMostVersions);
        if (mayCompile(code) && !isEager()) request(code, compiled.entryIndex);
    }
    if (isEager() || compiled.exitCount == kExitsToRetire) core_.compiled.retire(compiled);
}

/// Code that is discarded again and again waits longer each time.
void Jit::noteInvalidation(const CompiledCode& compiled, Cause cause) {
    constexpr std::uint8_t kMostDoublings = 20;
    Code& code = compiled.code;
    if (cause != Cause::Garbage)
        reportDeoptimization(core_, core_.scheduler.currentPid(), code, cause);
    if (cause != Cause::Tracer && code.invalidations < kMostDoublings) code.invalidations += 1;
    postpone(compiled.entryIndex == 0 ? code.calls : code.turns, (isEager() ? 1 : kPause)
                                                                     << code.invalidations);
}

void Jit::setSuspended(bool isSuspended) {
    if (std::exchange(isSuspended_, isSuspended) != isSuspended && isSuspended) {
        core_.compiled.invalidateAll(Cause::Tracer);
    }
}

void Jit::setSampled(bool isSampled) {
    if (std::exchange(isSampled_, isSampled) == isSampled || machine_ == nullptr) return;
    const auto update = [this, next = std::size_t{0}](Batch& batch) mutable {
        constexpr std::size_t kWorkOfMapping = 1'000;
        for (const auto all = core_.compiled.all(); next < all.size();) {
            CompiledCode* each = all[next++].get();
            if (each == nullptr || each->state == State::Compiling || each->invalidation) continue;
            updatePatches(*each);
            if (batch.isOverAfter(kWorkOfMapping)) return false;
        }
        return true;
    };
    try {
        Chores::Prepared chores{update};
        if (Batch first(core_.clock); !chores.front()(first)) core_.post(std::move(chores));
    } catch (const std::bad_alloc&) {
        core_.compiled.invalidateAll(Cause::Tracer);
    }
}

void Jit::updatePatches(CompiledCode& compiled) const {
    if (compiled.isPatched == isSampled_) return;
    if (compiled.machineCode->exchange(compiled.patches)) {
        compiled.isPatched = isSampled_;
    } else {
        core_.compiled.invalidate(compiled, Cause::Tracer);
    }
}

bool Jit::start(const Code& anyCode) {
    if (machine_ == nullptr) {
        machine_ = jit::Machine::make(core_, vm_, anyCode);
        if (machine_ == nullptr) return false;
        core_.compiled.setFallbacks(
            {machine_->trampolines.call, machine_->trampolines.leaveToReturn});
        core_.compiled.onLookupsChanged = [sends = &machine_->sends] { sends->clear(); };
    }
    try {
        if (thread_ == nullptr && !waitsForCompiler())
            thread_ = std::make_unique<jit::CompilerThread>(core_, *machine_);
    } catch (const std::system_error&) {
        return false;
    }
    return true;
}

void Jit::request(Code& code, std::size_t entryIndex) noexcept {
    if (isSuspended_ || core_.compiled.isFull() || compilations_.size() >= kMostWaiting ||
        code.versionAt(entryIndex, State::Compiling) != nullptr) {
        return;
    }
    std::list<jit::Compilation> made;
    const auto abandon = [&] {
        if (!made.empty() && made.front().compiled != nullptr)
            core_.compiled.abandon(*made.front().compiled);
    };
    try {
        if (!start(code)) {
            options_.mode = Mode::Off;
            return;
        }
        jit::Compilation& compilation = made.emplace_back();
        build(compilation, code, entryIndex);
        if (waitsForCompiler()) {
            compilation.finish(*machine_, options_.mode == Mode::Stress);
            install(compilation);
        } else {
            compilation.whenDone = Chores::prepare([this, place = made.begin()] {
                install(*place);
                compilations_.erase(place);
            });
            thread_->add(compilation);
            compilations_.splice(compilations_.end(), made);
        }
    } catch (const jit::Refusal& refusal) {
        made.front().refusal = refusal.reason;
        announce(made.front());
        // What is too large with all that it could inline may do with less.
        if (refusal.isForSize && kInliningBudget >> code.budgetHalvings > 0) {
            code.budgetHalvings += 2;
        } else {
            code.failedVersions = kMostVersions;
        }
        abandon();
    } catch (const std::bad_alloc&) {
        abandon();
    }
    core_.stalls.charge("compiling");
}

void Jit::build(jit::Compilation& compilation, Code& code, std::size_t entryIndex) {
    const Instant start = Clock::now();
    compilation.isListed = onFinished != nullptr;
    compilation.compiled = &core_.compiled.add(code, entryIndex);
    compilation.compiled->generation = code.failedVersions;
    compilation.graph = std::make_unique<jit::Graph>();
    const jit::BuildOptions options{kInliningBudget >> code.budgetHalvings,
                                    code.failedVersions < kBoldVersions,
                                    compilation.isListed ? &compilation.notes : nullptr};
    jit::Builder(core_, *compilation.compiled, *compilation.graph, options).build();
    compilation.time = Clock::now() - start;
}

void Jit::install(jit::Compilation& compilation) {
    CompiledCode& compiled = *compilation.compiled;
    if (compiled.invalidation || compiled.machineCode == nullptr) {
        if (!compiled.invalidation) compiled.code.failedVersions += 1;
        return core_.compiled.abandon(compiled);
    }
    core_.compiled.install(compiled);
    compiled.code.turns.limit = 0;
    if (compiled.entryIndex == 0) compiled.code.calls.limit = 0;
    announce(compilation);
    updatePatches(compiled);
}

void Jit::announce(const jit::Compilation& compilation) const try {
    if (onFinished) onFinished(compilation);
    if (compilation.refusal != nullptr) return;
    const CompiledCode& compiled = *compilation.compiled;
    LinkedMethod& method = compiled.code.method;
    if (probes::isOn(probes::Event::JitCompile)) {
        core_.probes.fire<probes::Event::JitCompile>(
            Pid::Vm, method.ownerName().c_str(), method.definition->selector.c_str(),
            compiled.machineCode->bytes().size(), compilation.time);
    }
    if (onCompiled) onCompiled(compiled.code, compilation.time);
    if (options_.writesPerfMap) jit::addToPerfMap(compiled);
} catch (const std::bad_alloc&) {
    return;  // Whoever listens loses the news, and the program nothing.
}

}  // namespace spyglass
