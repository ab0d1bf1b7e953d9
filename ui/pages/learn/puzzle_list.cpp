#include "puzzle_list.h"

#include "core/base/language.h"
#include "ui/kit/seal_words.h"

namespace luofang {

std::size_t firstUnsolved(const Chapter& chapter, const LessonProgress& progress)
{
    for (std::size_t i = 0; i < chapter.puzzles.size(); ++i) {
        if (!progress.isSolved(chapter.puzzles[i].id))
            return i;
    }
    return 0;
}

PuzzleList::PuzzleList(QWidget* parent) : Album(Binding::Leaves, parent)
{
    setMarksCurrent(false);
    connect(this, &Album::confirmed, this, &PuzzleList::chosen);
    connect(this, &Album::clicked, this,
            [this](const QModelIndex& index) { emit chosen(index.row()); });
}

void PuzzleList::showChapter(const Chapter& chapter, const LessonProgress& progress)
{
    std::vector<Leaf> puzzles;
    for (const Puzzle& puzzle : chapter.puzzles) {
        const bool isSolved = progress.isSolved(puzzle.id);
        const QString title = dataText(puzzle.title);
        puzzles.push_back({.picture = *puzzle.position.board,
                           .title = title,
                           .tip = title + '\n' + puzzle.goal.text(),
                           .seal = isSolved ? seal_words::solved : "",
                           .sealMeaning = isSolved ? tr("solved") : QString(),
                           .ink = ThumbnailInk::Wash});
    }
    setLeaves(std::move(puzzles), static_cast<int>(firstUnsolved(chapter, progress)));
}

} // namespace luofang
