#include "built_in_book.h"

#include "core/base/files.h"
#include "opener_file.h"

#include <algorithm>

namespace luofang {
namespace {

std::vector<Opener> builtInOpeners()
{
    std::vector<Opener> all;
    // This order, and that within each file, decides which of two openers with a common beginning
    // is named.
    for (const char* family :
         {"early_spins", "perfect_clears", "double_triples", "triple_doubles", "after_a_clear"}) {
        auto openers = parseOpeners(*readFile(QString(":/openers/%1.json").arg(family), 1 << 20));
        if (!openers)
            qFatal("%s: %s", family, qPrintable(openers.error().message));
        std::ranges::move(*openers, std::back_inserter(all));
    }
    return all;
}

} // namespace

const Book& builtInBook()
{
    static const Book book(builtInOpeners());
    return book;
}

} // namespace luofang
