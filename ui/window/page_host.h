#pragma once

#include "ui/kit/backdrop.h"
#include "ui/kit/page.h"

namespace luofang {

/// Shows one page at a time, and remembers the way back to the first.
class PageHost : public Backdrop {
    Q_OBJECT

public:
    explicit PageHost(QWidget* parent = nullptr);

    /// Takes the page over, hidden. Its `left` signal leads back.
    void add(Page* page);
    /// Going to a page that is on the way back forgets the pages after it.
    void goTo(Page* page);
    void goBack();
    /// Forgets all but the first page of the way back, and goes to this one.
    void jumpTo(Page* page);
    [[nodiscard]] Page* current() const { return m_trail.value(m_trail.size() - 1); }
    /// Whether the page is shown, or on the way back.
    [[nodiscard]] bool leadsBackTo(const Page* page) const { return m_trail.contains(page); }

signals:
    void pageChanged();

protected:
    bool focusNextPrevChild(bool next) override;

private:
    void follow(QList<Page*> trail);

    QList<Page*> m_trail;
};

} // namespace luofang
