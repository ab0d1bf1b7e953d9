#include "page_host.h"

#include <QBoxLayout>

namespace luofang {

PageHost::PageHost(QWidget* parent) : Backdrop(parent)
{
    // A stacked layout would make the window as large as the largest page ever shown.
    (new QVBoxLayout(this))->setContentsMargins({});
}

void PageHost::add(Page* page)
{
    page->hide();
    layout()->addWidget(page);
    connect(page, &Page::left, this, &PageHost::goBack);
}

void PageHost::goTo(Page* page)
{
    follow(m_trail.mid(0, m_trail.indexOf(page)) << page);
}

void PageHost::goBack()
{
    if (m_trail.size() > 1)
        follow(m_trail.first(m_trail.size() - 1));
}

void PageHost::jumpTo(Page* page)
{
    follow(m_trail.mid(0, m_trail.indexOf(page) == 0 ? 0 : 1) << page);
}

void PageHost::follow(QList<Page*> trail)
{
    Page* before = current();
    m_trail = std::move(trail);
    Page* page = current();
    if (page == before)
        return;
    // The host keeps the focus meanwhile, or Qt would hand it to whatever comes next.
    setFocus();
    if (before != nullptr)
        before->hide();
    page->show();
    if (!page->isAncestorOf(window()->focusWidget()))
        page->setFocus();
    emit pageChanged();
}

/// Qt takes a page that has a focus proxy for a stop, and so skips the controls before the proxy.
bool PageHost::focusNextPrevChild(bool next)
{
    QWidget* const start = window()->focusWidget();
    if (start == nullptr)
        return false;
    const auto after = [next](QWidget* widget) {
        return next ? widget->nextInFocusChain() : widget->previousInFocusChain();
    };
    for (QWidget* stop = after(start); stop != start; stop = after(stop)) {
        if ((stop->focusPolicy() & Qt::TabFocus) != 0 && stop->focusProxy() == nullptr &&
            stop->isVisible() && stop->isEnabled() && isAncestorOf(stop)) {
            stop->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace luofang
