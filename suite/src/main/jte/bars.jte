@import echobench.suite.report.Block
@param Block.Bars bars
<div class="bars">
@for(var bar : bars.bars())
<span>${bar.label()}</span>
<span class="track c${bar.colour()}">
@if(bar.most() > 0)
<i style="width:${bars.percent(bar.value())}%"></i>
@endif
@if(bars.percent(bar.most()) - bars.percent(bar.least()) >= 1)
<u style="left:${bars.percent(bar.least())}%;right:calc(100% - ${bars.percent(bar.most())}%)"></u>
@endif
</span>
<span class="value">${bar.text()}@if(!bar.warning().isEmpty())<em>${bar.warning()}</em>@endif</span>
@endfor
</div>
