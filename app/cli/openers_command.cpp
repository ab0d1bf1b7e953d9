#include "command.h"
#include "core/book/built_in_book.h"
#include "core/book/first_bag.h"
#include "core/formats/board_text.h"
#include "core/formats/fumen/fumen_games.h"

namespace luofang {
namespace {

class OpenersCommand {
    Q_DECLARE_TR_FUNCTIONS(OpenersCommand)

public:
    static QString summary() { return tr("List the openers of the book."); }

    static int run(Arguments& arguments)
    {
        arguments.option("queue",
                         tr("Only those that can be built from these pieces, such as ILOSZJT. "
                            "Hold is allowed and starts empty."),
                         "PIECES");
        arguments.parse();
        std::optional<std::vector<PieceType>> queue;
        if (arguments.has("queue"))
            queue = arguments.data(parseQueue(arguments.text("queue")));

        QJsonArray list;
        for (const Opener& opener : builtInBook().openers()) {
            FirstBag firstBag(opener);
            if (queue && !firstBag.allows(*queue))
                continue;
            list.append(QJsonObject{
                {"id", QString::fromStdString(opener.id)},
                {"name", QString::fromStdString(opener.name)},
                {"summary", QString::fromStdString(opener.summary)},
                {"spare", opener.spare ? QJsonValue(queueText({*opener.spare})) : QJsonValue()},
                {"fumen", arguments.data(picturesOf(opener))},
                {"chance", firstBag.chance()}});
        }
        printJson({{"openers", list}});
        return 0;
    }

private:
    static Result<QString> picturesOf(const Opener& opener)
    {
        FumenPages pages;
        for (const OpenerStage& stage : opener.stages) {
            const Result<FumenPage> page = fumenPageOf(stage.picture());
            if (!page)
                return page.error();
            pages.push_back(*page);
        }
        return fumenOf(pages);
    }
};

const Command openersCommand("openers", OpenersCommand::summary, OpenersCommand::run);

} // namespace
} // namespace luofang
