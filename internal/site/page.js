// The page works without this. It keeps one's place across languages, and closes the contents after a choice.
{
  const bar = document.querySelector('.bar');
  const contents = document.querySelector('.contents');

  /** The id of the first block whose top is in view, or of the one that fills the screen. */
  const place = () => {
    const top = bar.getBoundingClientRect().bottom;
    let above = '';
    for (const block of document.querySelectorAll('main [id]')) {
      const y = block.getBoundingClientRect().top;
      if (y >= top) return y < innerHeight * 0.6 ? block.id : above;
      above = block.id;
    }
    return above;
  };

  for (const link of document.querySelectorAll('.languages a')) {
    link.addEventListener('click', () => {
      link.hash = scrollY > 0 ? encodeURIComponent(place()) : '';
    });
  }
  contents.addEventListener('click', event => {
    if (event.target.closest('a')) contents.hidePopover?.();
  });
}
