#include "probes/model/solver/response_times.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace spyglass::model {
namespace {

/// A bucket is the exponent of a time and the first seven bits of its fraction.
constexpr int kBitsBelowBucket = 45;

std::uint64_t bucketOf(Milliseconds time) {
    constexpr double kShortest = 1e-6;
    return std::bit_cast<std::uint64_t>(std::max(time.count(), kShortest)) >> kBitsBelowBucket;
}

Milliseconds startOf(std::uint64_t bucket) {
    return Milliseconds(std::bit_cast<double>(bucket << kBitsBelowBucket));
}

/// Student's t for a two-sided 95% interval, to within 2%.
double studentFactor(double freedom) {
    if (freedom < 3) return freedom < 2 ? 12.71 : 4.3;
    return 1.96 + 2.37 / freedom + 3.6 / (freedom * freedom);
}

}  // namespace

void ResponseTimes::Tally::add(Milliseconds time) {
    const std::uint64_t bucket = bucketOf(time);
    if (count == 0) firstBucket = bucket;
    if (bucket < firstBucket) {
        buckets.insert(buckets.begin(), firstBucket - bucket, 0);
        firstBucket = bucket;
    }
    if (bucket - firstBucket >= buckets.size()) buckets.resize(bucket - firstBucket + 1);
    buckets[bucket - firstBucket] += 1;
    count += 1;
    sum += time;
    least = std::min(least, time);
    most = std::max(most, time);
}

Milliseconds ResponseTimes::Tally::p95() const {
    double rank = 0.95 * static_cast<double>(count);
    for (std::uint64_t bucket = firstBucket; const std::uint32_t inBucket : buckets) {
        if (rank <= inBucket) {
            const Milliseconds width = startOf(bucket + 1) - startOf(bucket);
            return std::clamp(startOf(bucket) + width * rank / inBucket, least, most);
        }
        rank -= inBucket;
        bucket += 1;
    }
    return most;
}

void ResponseTimes::add(std::size_t batch, Milliseconds time) {
    all_.add(time);
    batches_[batch].add(time);
}

Estimate ResponseTimes::estimate(Milliseconds (Tally::*figure)() const) const {
    if (all_.count == 0) return {};
    const Milliseconds value = (all_.*figure)();
    double count = 0;
    double squares = 0;
    for (const Tally& batch : batches_) {
        if (batch.count == 0) continue;
        count += 1;
        squares += std::pow(((batch.*figure)() - value).count(), 2);
    }
    if (count < 2) return {value, value};
    return {value,
            Milliseconds(studentFactor(count - 1) * std::sqrt(squares / (count - 1) / count))};
}

Response ResponseTimes::over(Seconds window) const {
    const auto served = static_cast<double>(all_.count);
    const auto refused = static_cast<double>(refused_);
    return {served / window.count(), refused / (served + refused), estimate(&Tally::mean),
            estimate(&Tally::p95)};
}

}  // namespace spyglass::model
