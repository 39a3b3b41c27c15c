@import echobench.suite.report.Palette
@import echobench.suite.report.Table
@param Table table
<div class="table" tabindex="0"><table>
<thead><tr>@for(String heading : table.headings())<th scope="col">${heading}</th>@endfor</tr></thead>
<tbody>
@for(var row : table.rows())
<tr>@for(var entry : row)<td class="${entry.badge().isEmpty() ? null : entry.badge()}">@if(entry.colour() != Palette.NONE)<i class="swatch c${entry.colour()}"></i>@endif${entry.text()}@if(!entry.badge().isEmpty()) <b>${entry.badge()}</b>@endif@if(!entry.warning().isEmpty())<em>${entry.warning()}</em>@endif@if(!entry.detail().isEmpty())<small>${entry.detail()}</small>@endif</td>@endfor</tr>
@endfor
</tbody>
</table></div>
