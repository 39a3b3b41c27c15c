@import echobench.suite.report.Block
@param Block.Scorecard card
<div class="scorecard">
@for(var claim : card.claims())
<article>
<div>
<span class="stamp ${claim.verdict().toString()}">${claim.verdict().toString()}</span>
@if(claim.broken())
<span class="stamp refuted">check broken</span>
@endif
<h3>${claim.claim()}</h3>
<code>${Block.Scorecard.rerun(claim)}</code>
</div>
<dl>
<dt>Predicted</dt><dd>${claim.prediction()}</dd>
<dt>Observed</dt><dd>${claim.observation()}</dd>
@if(!claim.control().isEmpty())
<dt>Control</dt><dd>${claim.control()}</dd>
@endif
@if(claim.condition() != null)
<dt>Condition</dt><dd>${claim.condition()}</dd>
@endif
</dl>
</article>
@endfor
</div>
