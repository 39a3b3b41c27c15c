@import echobench.suite.report.Page
@param Page page
<header id="answer">
<p class="byline"><b>echobench</b> ${page.byline()}</p>
<h1>${page.answer().headline()}</h1>
@if(!page.answer().lead().isEmpty())
<p class="lead">${page.answer().lead()}</p>
@endif
<div class="cards">
@for(var point : page.answer().points())
<article class="card">
<h2>${point.title()} <span class="verdict">${point.verdict()}</span></h2>
<p class="sentence">${point.sentence()}</p>
@template.bars(bars = page.bars(point))
<p class="conditions">${point.workload().title()}: ${point.workload().conditions()}</p>
</article>
@endfor
<aside class="card" id="validity">
<h2>Host and validity</h2>
<p class="conditions">${String.join(". ", page.host())}.</p>
<p class="sentence">${page.validity().tally()}</p>
<ul>
@for(String fault : page.validity().faults())
<li class="fault">${fault}</li>
@endfor
@for(String caution : page.validity().cautions())
<li>${caution}</li>
@endfor
</ul>
</aside>
</div>
<ul class="elsewhere">
@for(String sentence : page.answer().elsewhere())
<li>${sentence}</li>
@endfor
</ul>
</header>
