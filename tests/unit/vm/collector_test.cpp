// A random graph of Arrays is changed, collected and replaced at random, beside a plain model.
#include "vm/heap/collector.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <random>

#include "vm/base/attention.h"
#include "vm/heap/factory.h"
#include "vm/heap/heap_verifier.h"
#include "vm/heap/tracer.h"

namespace spyglass {
namespace {

class FixedRoots final : public Roots {
public:
    static constexpr std::size_t kCount = 8;

    void visitYoung(RootVisitor& visitor) override { visitAll(visitor); }
    void visitAll(RootVisitor& visitor) override {
        std::ranges::for_each(slots, [&](Value& slot) { visitor.visit(slot); });
    }
    std::unique_ptr<RootWalk> startWalk(Tracer& tracer) override {
        return std::make_unique<Walk>(*this, tracer);
    }

    std::array<Value, kCount> slots;

private:
    class Walk final : public RootWalk {
    public:
        Walk(FixedRoots& roots, Tracer& tracer) : roots_(roots), tracer_(tracer) {}

        bool advance(Budget& /*budget*/) override {
            roots_.visitAll(tracer_);
            return true;
        }
        [[nodiscard]] bool isDone() const override { return true; }

    private:
        FixedRoots& roots_;
        Tracer& tracer_;
    };
};

/// A node's first element is its number, from 1, and its last few are edges. In the model, 0 is
/// nil.
class RandomGraph : public testing::TestWithParam<unsigned> {
protected:
    using Number = std::int64_t;
    using Found = std::map<Number, Object*>;

    void change() {
        const std::size_t root = random_() % FixedRoots::kCount;
        const Value target = random_() % 2 == 0 ? makeNode() : anyNode();
        const Value holder = anyNode();
        if (holder.isNil() || random_() % 20 == 0) {
            roots_.slots.at(root) = target;
            rootsModel_.at(root) = numberOf(target);
            return;
        }
        const std::size_t edge = random_() % kEdges;
        heap_.store(holder.asObject(), edgesOf(holder)[edge], target);
        model_[numberOf(holder)].at(edge) = numberOf(target);
    }

    void replaceANode() {
        const Value from = anyNode();
        const Value to = makeNode();
        if (from.isNil()) return;
        std::ranges::replace(rootsModel_, numberOf(from), numberOf(to));
        for (auto& [number, edges] : model_) {
            std::ranges::replace(edges, numberOf(from), numberOf(to));
        }
        collector_.replace(std::array{Replacement{from.asObject(), to}});
    }

    /// Answers whether marking is under way afterwards.
    bool sliceAndVerify() {
        collector_.wantCycle();
        collector_.slice(Nanoseconds(random_() % 8000));
        if (chance(30)) HeapVerifier(heap_).run(roots_);
        return heap_.isMarking();
    }

    [[nodiscard]] std::int64_t cycleCount() const {
        return collector_.totals(CollectionKind::Major).count;
    }

    /// Answers how many nodes can be reached.
    std::size_t collectAndCompare(CollectionKind kind) {
        collector_.collect(kind);
        HeapVerifier(heap_).run(roots_);
        Found found;
        for (std::size_t root = 0; root < FixedRoots::kCount; ++root) {
            compare(roots_.slots.at(root), rootsModel_.at(root), found);
        }
        return found.size();
    }

    std::size_t objectCount() {
        std::size_t count = 0;
        collector_.forEachObject([&](Object* /*object*/) { ++count; });
        return count;
    }

    bool chance(unsigned oneIn) { return random_() % oneIn == 0; }

private:
    static constexpr std::size_t kEdges = 3;

    static Number numberOf(Value node) {
        return node.isNil() ? 0 : Array(node).elements()[0].asInteger();
    }

    static std::span<Value> edgesOf(Value node) { return Array(node).elements().last(kEdges); }

    Value makeNode() {
        const std::size_t padding = random_() % (chance(10) ? 3000 : 10);
        const Array node =
            makeArray(heap_, 1 + padding + kEdges, chance(10) ? Age::Old : Age::Young);
        const Number number = std::ssize(model_) + 1;
        node.elements()[0] = Value::integer(number);
        model_[number] = {};
        return node.value();
    }

    Value anyNode() {
        Value node = roots_.slots.at(random_() % FixedRoots::kCount);
        while (!node.isNil() && !chance(20)) {
            const Value next = edgesOf(node)[random_() % kEdges];
            if (next.isNil()) break;
            node = next;
        }
        return node;
    }

    void compare(Value node, Number expected, Found& found) {
        ASSERT_EQ(numberOf(node), expected);
        if (node.isNil()) return;
        const auto [entry, isNew] = found.emplace(expected, node.asObject());
        ASSERT_EQ(entry->second, node.asObject()) << "node " << expected << " was copied twice";
        for (std::size_t edge = 0; isNew && edge < kEdges; ++edge) {
            compare(edgesOf(node)[edge], model_[expected].at(edge), found);
        }
    }

    std::minstd_rand random_{GetParam()};
    Attention attention_;
    Heap heap_{{.nurseryBytes = std::size_t{64} << 10}, attention_};
    FixedRoots roots_;
    VmClock clock_{true};
    probes::Hub hub_{[] { return Nanoseconds(); }, [] {}};
    Collector collector_{heap_, roots_, clock_, hub_,
                         [](CollectionKind /*kind*/, Nanoseconds /*pause*/) {}};
    std::array<Number, FixedRoots::kCount> rootsModel_{};
    std::map<Number, std::array<Number, kEdges>> model_;
};

TEST_P(RandomGraph, KeepsItsShapeAndLosesExactlyItsGarbage) {
    std::size_t largest = 0;
    for (int step = 0; step < 10'000 && !HasFailure(); ++step) {
        change();
        if (chance(100)) replaceANode();
        if (chance(40)) largest = std::max(largest, collectAndCompare(CollectionKind::Minor));
        if (chance(400)) {
            const std::size_t reachable = collectAndCompare(CollectionKind::Major);
            EXPECT_EQ(objectCount(), reachable) << "at step " << step;
        }
    }
    EXPECT_GT(largest, 20U) << "the graph is too small to show anything";
}

TEST_P(RandomGraph, KeepsItsShapeWhenItChangesBetweenSlices) {
    int markingCount = 0;
    for (int step = 0; step < 10'000 && !HasFailure(); ++step) {
        change();
        if (chance(100)) replaceANode();
        if (chance(3)) markingCount += sliceAndVerify() ? 1 : 0;
        if (chance(40)) collectAndCompare(CollectionKind::Minor);
    }
    EXPECT_GT(cycleCount(), 10);
    EXPECT_GT(markingCount, 3 * cycleCount()) << "the marking hardly overlapped the changes";
    const std::size_t reachable = collectAndCompare(CollectionKind::Major);
    EXPECT_EQ(objectCount(), reachable);
}

TEST(HeapVerifierDeathTest, FindsAStoreThatHidesAnObjectFromTheMarker) {
    Attention attention;
    Heap heap({}, attention);
    FixedRoots roots;
    const VmClock clock(true);
    const probes::Hub hub([] { return Nanoseconds(); }, [] {});
    Collector collector(heap, roots, clock, hub, [](CollectionKind, Nanoseconds) {});
    const Array holder = makeArray(heap, 1, Age::Old);
    const Array hidden = makeArray(heap, 1, Age::Old);
    roots.slots[0] = holder.value();
    collector.wantCycle();
    collector.slice();
    ASSERT_TRUE(heap.isMarking());

    holder.elements()[0] = hidden.value();
    EXPECT_DEATH(HeapVerifier(heap).checkObjects(), "a black object holds a white one");
    heap.noteStores(holder.object(), holder.elements());
    HeapVerifier(heap).checkObjects();
}

INSTANTIATE_TEST_SUITE_P(Seeded, RandomGraph, testing::Range(1U, 7U));

}  // namespace
}  // namespace spyglass
